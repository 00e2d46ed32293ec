export function CatchingUp({ done }: { done: number }) {
  return (
    <div className="w-full space-y-1">
      <p role="status" className="text-sm">
        Fetching the table’s history: {Math.floor(100 * done)}%
      </p>
      <progress
        aria-label="The table’s history"
        value={done}
        className="h-2 w-full accent-accent"
      />
    </div>
  );
}
