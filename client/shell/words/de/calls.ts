import type { Partly } from "#client/ui/area.ts";
import type english from "../en/calls.ts";

export default {
  title: "Mitteilungen",
  notify: "Bescheid geben, wenn ich dran bin",
  notifyRoom: "Bei neuen Partien und meinen Zügen Bescheid geben",
  decline: "Nein, danke",
  busy: "Mitteilungen werden eingeschaltet.",
  on: "Dieses Gerät bekommt Mitteilungen von all deinen Tischen, auch bei geschlossener Seite.",
  stop: "Mitteilungen auf diesem Gerät ausschalten",
  troubles: {
    insecure:
      "Mitteilungen brauchen eine https-Adresse, und diese Website hat nur http. Bitte ihren Betreiber darum. Lass bis dahin diesen Tab offen: Sein Titel zeigt, wann du dran bist.",
    framed:
      "Aus einer anderen Website heraus gibt es keine Mitteilungen. Öffne diesen Tisch in einem eigenen Tab.",
    install:
      "Auf iPhone und iPad brauchen Mitteilungen die App: Tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“. Die App ist zuerst leer. Kopiere also hier auf „Meine Seite“ deinen Link („Anderes Gerät verknüpfen“), füge ihn in der App ein („Ich habe einen Link“) und schalte dort die Mitteilungen ein.",
    unsupported:
      "Dieser Browser hat keine Mitteilungen, oder keine im privaten Fenster. Nimm ein normales Fenster in einem aktuellen Chrome, Edge, Firefox oder Safari.",
    denied:
      "Mitteilungen sind für diese Website blockiert. Erlaube sie in den Website-Einstellungen des Browsers, neben der Adresse, und lade neu.",
    failed:
      "Die Mitteilungen ließen sich nicht einschalten. Prüfe die Verbindung und versuch es noch mal. Manche Browser sperren sie in den Datenschutzeinstellungen oder im privaten Fenster.",
    refused:
      "Diese Website nutzt den Mitteilungsdienst dieses Browsers nicht. Versuch es mit einem anderen Browser.",
  },
} satisfies Partly<typeof english>;
