export const describeDamage = (kind: string, amount: number | null) =>
  [amount, kind, 'damage'].filter((part) => part !== null).join(' ');
