import { decodeQR } from 'qr/decode.js';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

const LOOK_EVERY = 150;

function codeIn(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | null {
  const { videoWidth: width, videoHeight: height } = video;
  const context = Object.assign(canvas, { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context || width === 0) return null;
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    return null;
  }
}

/** Shows the camera, and reports each different QR code that it sees. */
export function Scanner({
  camera,
  onCode,
}: {
  camera: MediaStream;
  onCode: (code: string) => void;
}) {
  const video = useRef<HTMLVideoElement>(null);
  const report = useEffectEvent(onCode);

  useEffect(() => {
    const element = video.current;
    if (!element) return;
    element.srcObject = camera;
    const canvas = document.createElement('canvas');
    let last: string | null = null;
    const looking = setInterval(() => {
      const code = codeIn(element, canvas);
      if (code !== null && code !== last) report((last = code));
    }, LOOK_EVERY);
    return () => clearInterval(looking);
  }, [camera]);

  return (
    <video
      ref={video}
      aria-label="Camera"
      autoPlay
      muted
      playsInline
      className="mx-auto aspect-square w-full max-w-64 rounded-xl bg-black object-cover"
    />
  );
}

/** Undefined while it opens, and null if there is none or it is not allowed. */
export function useCamera(): MediaStream | null | undefined {
  const [camera, setCamera] = useState<MediaStream | null>();
  useEffect(() => {
    const opening = navigator.mediaDevices
      .getUserMedia({ video: { facingMode: 'environment', width: 1280 } })
      .catch(() => null);
    void opening.then(setCamera);
    return () =>
      void opening.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
  }, []);
  return camera;
}
