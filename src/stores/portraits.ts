import { refuse } from '@/rules/core/action/refusal';
import { textField, type Sheet } from '@/rules/core/sheet/sheet';
import { newId } from '@/storage/ids';
import { portraitImage, putPortrait } from '@/storage/portraits';
import { useStored } from './reading';
import { saveOrSay } from './saving';

export function usePortrait(sheet: Sheet): string | undefined {
  const id = textField(sheet, 'portrait');
  return useStored(async () => (id === null ? undefined : await portraitImage(id)), id);
}

const SIDE = 320;

/** The middle square of a picture, small enough to go into every backup. */
async function downscaled(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() =>
    refuse(`${file.name} is not a picture that this browser can read. Try a JPEG or a PNG.`),
  );
  const crop = Math.min(picture.width, picture.height);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d') ?? refuse('This browser cannot draw pictures.');
  // JPEG has no transparency, and is the one small format that Safari can write.
  context.fillStyle = 'white';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  // Faces are usually near the top of a tall picture.
  context.drawImage(
    picture,
    (picture.width - crop) / 2,
    (picture.height - crop) / 4,
    crop,
    crop,
    0,
    0,
    SIDE,
    SIDE,
  );
  return canvas.toDataURL('image/jpeg', 0.85);
}

/** Resolves to the stored picture's id, or to null if it failed and has said why. */
export async function storePortrait(file: File): Promise<string | null> {
  const id = newId();
  return (await saveOrSay(async () => putPortrait({ id, image: await downscaled(file) })))
    ? id
    : null;
}
