import { create } from 'zustand';

/** Something that waits for a tap. Unlike an alert, it stays until it is answered. */
export interface Offer {
  text: string;
  label: string;
  accept: () => unknown;
  decline: () => void;
}

type Topic = 'file' | 'unsaved';

export const useOffers = create<Partial<Record<Topic, Offer>>>(() => ({}));

export function withdrawOffer(topic: Topic): void {
  if (useOffers.getState()[topic]) useOffers.setState({ [topic]: undefined });
}

/** An earlier offer on the topic counts as declined. */
export function makeOffer(topic: Topic, offer: Offer): void {
  useOffers.getState()[topic]?.decline();
  useOffers.setState({ [topic]: offer });
}
