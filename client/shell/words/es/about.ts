import type english from "../en/about.ts";

export default {
  article: {
    heading: "A quién escribir",
    contact:
      "Para hacer una pregunta o pedir que se borre una mesa (envía su enlace), escribe a quien gestiona este sitio:",
    none: "Quien gestiona este sitio no ha dejado ningún contacto. Aun así, se puede denunciar una mesa desde su menú.",
    unknown: "El contacto aparece aquí cuando hay conexión con el sitio.",
  },

  parentsPage: {
    title: "Para las familias",
    lead: "Tablée es gratis, sin compras, sin publicidad y sin cuenta. Un niño puede jugar de cuatro maneras.",
    parts: [
      {
        heading: "En un solo dispositivo",
        points: [
          "Contra robots, o pasándose el dispositivo. No participa nadie más, y la partida se queda en el dispositivo.",
        ],
      },
      {
        heading: "En una mesa privada, con su enlace",
        points: [
          "Los jugadores eligen su nombre y pueden escribirse libremente. Nadie revisa lo que escriben.",
          "Cualquiera que tenga el enlace puede ocupar un asiento libre, mirar y leer. Compártelo solo con gente que conozcas, y pide al anfitrión que cierre la mesa con llave cuando estén todos.",
          "El enlace de un desconocido puede llevar a una mesa así. Dile a tu hijo o hija que te pregunte antes de abrirlo. Basta con un nombre de pila o un apodo.",
        ],
      },
      {
        heading: "En una sala, para una tarde de juegos",
        points: [
          "Una sala es como una mesa privada que dura: cualquiera que tenga su enlace puede entrar, elegir un nombre y escribir libremente.",
          "Quien solo tiene su código de seis caracteres no ve ni puede escribir nada hasta que un miembro le abre. Dile a tu hijo o hija que abra solo a quien le haya dicho el nombre de animal que sale en su pantalla.",
          "El anfitrión puede expulsar a un miembro, cerrar la sala con llave, cambiar su enlace y fijar el enlace de una videollamada, que se hace en otro sitio.",
        ],
      },
      {
        heading: "En una mesa pública, desde el vestíbulo",
        points: [
          "Los demás jugadores son desconocidos, de cualquier edad. No se comprueba la edad ni la identidad de nadie.",
          "Nada de lo que escriben llega a los demás. La mesa sortea para cada cual el nombre y la imagen de un animal, y solo se pueden enviar unas pocas frases fijas con su imagen, como «¡Bien jugado!».",
          "No hay mensajes privados, listas de amigos, fotos ni voz, ni un perfil con el que volver a encontrar a alguien.",
          "Cada decisión tiene un tiempo límite, salvo que la mesa se haya creado sin él. Cuando alguien se va, un robot sigue en su lugar.",
        ],
      },
      {
        heading: "Si algo va mal",
        points: [
          "Siempre es posible irse: basta con cerrar la página.",
          "El enlace de «Mi página» abre todos los asientos de un jugador. Dile a tu hijo o hija que nunca lo dé ni acepte el de otra persona. «Desvincular todo» lo anula.",
          "En el menú de la mesa, un jugador puede silenciar a otro y denunciar la mesa eligiendo un motivo. Quien gestiona el sitio puede entonces ver la repetición y cerrar la mesa. Nadie vigila las partidas en directo.",
          "El anfitrión de la mesa puede expulsar a un jugador antes de empezar, cerrarla con llave en cualquier momento y borrarla al terminar la partida.",
        ],
      },
    ],
  },

  privacyPage: {
    title: "Privacidad",
    lead: "No hay cuentas, cookies, publicidad ni rastreadores. El sitio guarda lo que necesita una partida y después lo borra.",
    parts: [
      {
        heading: "En tu dispositivo",
        points: [
          "Tu navegador guarda tu nombre, tu imagen, tus ajustes, a quién has silenciado, tus mazos, listas de niños y progresos, tus resultados e insignias, los nombres de quienes jugaron contigo (nunca el de un desconocido), tus últimas respuestas a medias y una clave secreta por cada una de tus mesas.",
          "Una partida jugada solo en este dispositivo, contra robots o pasándolo de mano en mano, se queda en él. El servidor no sabe nada de ella. Si vinculas dispositivos, su resultado va a tu copia cifrada.",
          // Only with raid.
          "La lista de niños de una liga, con sus cartas y resultados, se guarda en el navegador de quien la organiza, en los archivos que guarde y, si vincula dispositivos, en su copia cifrada. El servidor solo puede leer los nombres y las cartas de una incursión compartida con teléfonos o jugada en una sala. Al buscar una carta se envía lo que se escribió de esa carta, y ningún nombre de niño.",
          "«Leer en voz alta» solo usa las voces de tu dispositivo, así que lo que lee no se envía a ninguna parte.",
          "Si borras los datos de este sitio en tu navegador, se borra todo eso, igual que con «Borrar todo» en «Mi página». Safari lo hace por su cuenta tras siete días sin visitas. Entonces pierdes tus asientos, salvo que hayas guardado un enlace o un archivo de esa página.",
        ],
      },
      {
        heading: "Si vinculas dispositivos",
        points: [
          "No se envía nada hasta que tocas «Vincular otro dispositivo». El servidor guarda entonces una copia de tus claves, nombre, imagen, ajustes, mazos, listas de niños, progresos, insignias y resultados, con los nombres que contengan.",
          "Tu navegador la cifra antes, con un secreto que va en tu enlace y nunca llega al servidor. Quien gestiona el sitio solo ve su tamaño y cuándo se usa.",
          "Cualquiera que tenga tu enlace, o un archivo que hayas guardado, puede leer todo eso y jugar en tus asientos.",
        ],
      },
      {
        heading: "En una mesa en línea",
        points: [
          "El servidor guarda el nombre con el que te sentaste, tu imagen, tus jugadas, los mensajes, las cartas o el Jefe que hayas traído y una huella de tu clave. En El maestro de los hechizos, las jugadas incluyen los trazos de varita y las fórmulas escritas.",
          "Cualquiera que tenga el enlace de la mesa puede mirar, leer sus mensajes y ver su repetición, salvo que el anfitrión la cierre con llave.",
          "En una mesa pública, los demás solo ven el nombre de animal que te ha tocado. Lo que escribiste no se muestra a nadie más.",
          "Mientras una mesa pública espera jugadores, el vestíbulo muestra esos nombres sorteados y si hay alguien presente.",
        ],
      },
      {
        heading: "En una sala",
        points: [
          "El servidor guarda el nombre y la imagen de cada miembro, una huella de su clave, los últimos cien mensajes y quién ganó cada partida, con su repetición.",
          // Only with raid.
          "Para una jornada de liga en una sala, guarda el nombre de cada niño que juega, tal como se apuntó, tenga teléfono o no. Cualquiera que tenga el enlace de la sala puede leer esos nombres.",
          "El nombre que escribes al llamar a la puerta se guarda hasta que alguien responde, y solo se muestra si te abren.",
        ],
      },
      {
        heading: "Si activas las notificaciones",
        points: [
          "Cada una de tus mesas y salas guarda la dirección en la que tu navegador recibe notificaciones, y tu idioma. Ningún otro jugador la ve. Desaparece con la mesa o la sala, o con la primera notificación después de desactivarlas.",
          "Una notificación pasa, cifrada, por el fabricante de tu navegador, que ve cuándo se envía. Indica el juego y la mesa, y no contiene nombres ni mensajes.",
        ],
      },
      {
        heading: "Tu dirección de internet",
        points: [
          "Sirve para frenar a quien envía demasiadas peticiones. El sitio no la anota.",
          "Una huella suya acompaña a tu conexión mientras tienes una mesa abierta. Una mesa pública guarda otra mucho más corta de quien la creó, común a miles de direcciones, para que nadie pueda llenar el vestíbulo.",
          "La empresa que aloja el sitio ve tu dirección, como en cualquier sitio.",
          // Only with raid.
          "TCGdex también la ve, cuando se muestra la imagen de una carta Pokémon real.",
        ],
      },
      {
        heading: "Qué ve quien gestiona el sitio",
        points: [
          "Cuántas mesas se crean y se terminan cada día, y los errores. Estas cifras no dicen nada de ningún jugador.",
          "Las denuncias: la mesa, el motivo y la hora, pero no quién las envió.",
          "Con el enlace de una mesa o una denuncia, puede ver la repetición de su partida, con todas las manos y los nombres mostrados en la mesa, y borrarla. También gestiona el servidor donde se guardan las mesas.",
        ],
      },
    ],
    howLong: "Durante cuánto tiempo",
    kept: (unstarted, idle) =>
      `Una mesa se borra ${idle} después de lo último que pasó en ella, o ${unstarted} después si nunca empezó.`,
    keptUnknown: "Una mesa se borra unos días después de lo último que pasó en ella.",
    room: (time) =>
      `Una sala se borra, con sus partidas, ${time} después de su último uso. Su primer miembro puede borrarla en cualquier momento.`,
    link: (time) =>
      `La copia de los dispositivos vinculados se borra ${time} después del día de su último uso. Puedes borrarla cuando quieras desde «Mi página».`,
    erased: "Al terminar la partida, el anfitrión puede borrar la mesa al instante, desde su menú.",
    desk: (days) => `Las cifras y las denuncias se eliminan al cabo de ${days}.`,
  },
} satisfies typeof english;
