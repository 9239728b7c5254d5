import type english from "../en/calls.ts";

export default {
  title: "Notificaciones",
  notify: "Avisarme cuando me toque",
  notifyRoom: "Avisarme de las partidas y de mis turnos",
  decline: "No, gracias",
  busy: "Se están activando las notificaciones.",
  on: "Este dispositivo recibirá avisos de todas tus mesas, incluso con la página cerrada.",
  stop: "Dejar de avisar en este dispositivo",
  troubles: {
    insecure:
      "Las notificaciones necesitan una dirección https, y este sitio usa http. Pídesela a quien lo gestiona. Mientras tanto, deja abierta esta pestaña: su título dice cuándo te toca.",
    framed:
      "Las notificaciones no pueden llegar desde dentro de otro sitio. Abre esta mesa en su propia pestaña.",
    install:
      "En un iPhone o iPad, las notificaciones necesitan la aplicación: toca Compartir y luego «Añadir a pantalla de inicio». Empieza vacía: en «Mi página», copia aquí tu enlace («Vincular otro dispositivo»), pégalo allí («Ya tengo un enlace») y activa las notificaciones.",
    unsupported:
      "Este navegador no tiene notificaciones, o no en una ventana privada. Usa una ventana normal de un Chrome, Edge, Firefox o Safari reciente.",
    denied:
      "Las notificaciones están bloqueadas para este sitio. Permítelas en los ajustes del sitio, junto a su dirección, y recarga la página.",
    failed:
      "No se han podido activar las notificaciones. Comprueba la conexión y vuelve a intentarlo. Algunos navegadores las desactivan en sus ajustes de privacidad o en una ventana privada.",
    refused: "Este sitio no usa el servicio de notificaciones de este navegador. Prueba con otro.",
  },
} satisfies typeof english;
