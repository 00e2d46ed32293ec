/** Named pieces of text. The empty ones are left out. */
export function Facts({ facts }: { facts: Record<string, string> }) {
  return (
    <dl className="space-y-2">
      {Object.entries(facts)
        .filter(([, text]) => text !== '')
        .map(([name, text]) => (
          <div key={name}>
            <dt className="caption">{name}</dt>
            <dd dir="auto" className="text-sm whitespace-pre-line">
              {text}
            </dd>
          </div>
        ))}
    </dl>
  );
}
