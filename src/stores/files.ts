import { searchKey } from '@/rules/core/words';

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Through the share sheet on a phone that has one. Resolves to false if the user backs out. */
export async function offerFile(blob: Blob, name: string, extension: string): Promise<boolean> {
  const day = new Date().toLocaleDateString('sv');
  const stem = searchKey(name)
    .replace(/[^\p{L}\d]+/gu, '-')
    .slice(0, 60);
  const file = new File([blob], `tableside-${stem}-${day}.${extension}`, { type: blob.type });
  if (
    matchMedia('(pointer: coarse)').matches &&
    'canShare' in navigator &&
    navigator.canShare({ files: [file] })
  ) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      // Any other failure, such as a file type that it will not share, falls back to a download.
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  download(file);
  return true;
}

export const offerNote = (markdown: string, name: string) =>
  offerFile(new Blob([markdown], { type: 'text/markdown' }), name, 'md');
