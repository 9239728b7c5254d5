import type { JSX } from "preact";

// Each is drawn about the origin.

export function Quaffle(): JSX.Element {
  return (
    <>
      <circle r="11" fill="#e0402b" stroke="#fff" stroke-width="2.5" />
      <path d="M-7-7q7 7 0 14M7-7q-7 7 0 14" fill="none" stroke="#6d1c0b" stroke-width="1.8" />
      <circle cx="-1" cy="-6" r="1.8" fill="#ffb59a" />
    </>
  );
}

/** Iron, with studs and a scowl. */
export function Bludger(): JSX.Element {
  return (
    <>
      <circle r="12" fill="none" stroke="#c9ced6" stroke-width="5" stroke-dasharray="3 6.42" />
      <circle r="11" fill="#1d1f24" stroke="#c9ced6" stroke-width="1.6" />
      <path d="M-7-4l6 3-4 3zM7-4 1-1l4 3z" fill="#ffd24d" />
    </>
  );
}

/** About 50 wide. */
export function Snitch(): JSX.Element {
  return (
    <g stroke="#7a5410" stroke-width="1.2">
      <path
        class="q-wings"
        d="M-5-2C-12-14-22-14-27-11-22-2-14 2-5 1zM5-2C12-14 22-14 27-11 22-2 14 2 5 1z"
        fill="#fffdf2"
      />
      <circle r="8" fill="#f7c531" />
      <path d="M-5-3q5 5 10 0M0 0v8" fill="none" />
    </g>
  );
}

/** A blow, a goal or a catch, about 60 wide. */
export function Burst(): JSX.Element {
  return (
    <path
      class="q-burst"
      d="M0-30 6-14 21-21 14-6 30 0 14 6 21 21 6 14 0 30-6 14-21 21-14 6-30 0-14-6-21-21-6-14z"
      fill="#ffe680"
      stroke="#ff9a2b"
      stroke-width="2"
    />
  );
}
