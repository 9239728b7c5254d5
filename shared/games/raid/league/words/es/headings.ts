import type english from "../en/headings.ts";

export default {
  attack: "ataque, ataques, daño",
  unused: "PS, tipo, edad, equipo, correo, teléfono",
  bench: "banca",
  card: "carta, cartas, activo",
  firstName: "nombre, nombres, apodo",
  surname: "apellido, apellidos",
  child: "jugador, jugadores, participante, participantes",
  filler: "completo, y, de, del",
  here: "presente, asistencia",
  yes: "sí, verdadero, presente",
  no: "no, falso, ausente",
  total: "total, total general",
  damage: "de daño",
} satisfies Partial<typeof english>;
