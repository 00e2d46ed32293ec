import { searchKey } from '@/rules/core/words';
import { makeOffer, withdrawOffer } from './offers';

function download(file: File): true {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

function fileOf(blob: Blob, name: string, extension: string): File {
  const day = new Date().toLocaleDateString('sv');
  const stem = searchKey(name)
    .replace(/[^\p{L}\d]+/gu, '-')
    .slice(0, 60);
  return new File([blob], `tableside-${stem}-${day}.${extension}`, { type: blob.type });
}

const isPhone = () => matchMedia('(pointer: coarse)').matches;

/** Through the share sheet on a phone that has one. Resolves to false if the user backs out. */
async function handOver(
  file: File,
  ifRefused: (file: File) => boolean | Promise<boolean>,
): Promise<boolean> {
  if (!(isPhone() && 'canShare' in navigator && navigator.canShare({ files: [file] })))
    return download(file);
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? false : ifRefused(file);
  }
}

/** The button stays until the file has gone or is dismissed, so backing out does not waste the wait. */
function handOverOnTap(file: File): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (isHandedOver: boolean) => {
      withdrawOffer('file');
      resolve(isHandedOver);
    };
    makeOffer('file', {
      text: 'Your file is ready, but not saved yet.',
      label: 'Save or share',
      accept: async () => (await handOver(file, download)) && finish(true),
      decline: () => finish(false),
    });
  });
}

/**
 * For a file that is ready at once: call it from a tap. A type that the phone will not share is
 * downloaded. Resolves to whether it was handed over.
 */
export const offerFile = (blob: Blob, name: string, extension: string) =>
  handOver(fileOf(blob, name, extension), download);

/** For a file that took a while. A phone lets it out only just after a tap, so it may ask for another. */
export function offerPreparedFile(blob: Blob, name: string, extension: string): Promise<boolean> {
  const file = fileOf(blob, name, extension);
  return isPhone() && !navigator.userActivation.isActive
    ? handOverOnTap(file)
    : handOver(file, handOverOnTap);
}

export const offerNote = (markdown: string, name: string) =>
  offerFile(new Blob([markdown], { type: 'text/markdown' }), name, 'md');
