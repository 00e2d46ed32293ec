import type { Portrait } from '@/formats/backup';
import { db } from './database';
import { write } from './writing';

export const portraitImage = async (id: string) => (await db.portraits.get(id))?.image;

export const putPortrait = (portrait: Portrait) => write(() => db.portraits.put(portrait));
