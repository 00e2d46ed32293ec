const PHASES = [
  'M12 3a9 9 0 1 1 0 18A11 11 0 0 0 12 3Z',
  'M12 3a9 9 0 0 1 0 18Z',
  'M12 3a9 9 0 1 0 .01 0Z',
  'M12 3a9 9 0 0 0 0 18Z',
  'M12 3a9 9 0 1 0 0 18A11 11 0 0 1 12 3Z',
];

/** A month of moons, doodled in the margin. */
export function Moons() {
  return PHASES.map((phase) => (
    <svg key={phase} viewBox="0 0 24 24" className="size-5.5 min-w-0 text-accent">
      <circle cx={12} cy={12} r={9} fill="none" stroke="currentColor" strokeDasharray="9 2 3 2" />
      <path d={phase} fill="currentColor" />
    </svg>
  ));
}
