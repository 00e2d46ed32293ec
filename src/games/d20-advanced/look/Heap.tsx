import { Die } from '@/widgets/rolls/Die';

/** Where each die lands: from the left and the bottom in px, and its tilt in degrees. */
const PLACES = [
  [36, 0, -8],
  [10, 0, 14],
  [62, 0, 22],
  [23, 21, -20],
  [50, 21, 6],
  [0, 16, 35],
  [72, 17, -30],
  [37, 36, 17],
] as const;

/** The Combat Dice in a pile. An empty pool leaves the outline of one. */
export function Heap({ count }: { count: number }) {
  return (
    <span aria-hidden className="relative block h-17 w-26 **:[text]:hidden">
      {PLACES.slice(0, count || 3).map(([left, bottom, tilt], at) => (
        <span key={at} className="absolute" style={{ left, bottom, rotate: `${tilt}deg` }}>
          <Die
            die={{ sides: 20, role: 'pool', label: 'd20', face: 20, dropped: count === 0 }}
            size="small"
          />
        </span>
      ))}
    </span>
  );
}
