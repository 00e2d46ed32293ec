/** What the user can choose from, when a guess shows the wrong letters. */
export const ENCODINGS = [
  { id: 'utf-8', label: 'UTF-8' },
  { id: 'utf-16le', label: 'UTF-16' },
  { id: 'windows-1252', label: 'Western European' },
  { id: 'windows-1250', label: 'Central European' },
  { id: 'windows-1251', label: 'Cyrillic' },
] as const;
