import { encodeQR } from 'qr';
import { useMemo } from 'react';

/** Always dark on light, with its quiet border, whatever the theme: cameras need that. */
export function QrCode({ label, text }: { label: string; text: string }) {
  const rows = useMemo(() => encodeQR(text, 'raw', { ecc: 'low', border: 4 }), [text]);
  const path = rows
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      shapeRendering="crispEdges"
      className="mx-auto w-full max-w-80 rounded-xl bg-white"
    >
      <path d={path} />
    </svg>
  );
}
