const BACK_CAMERA: MediaStreamConstraints = {
  // A browser's default of 640 px blurs the thin bars of a long serial.
  video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
};

/** Shows the back camera in `video` until the signal aborts. */
export async function startCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onLost: () => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia(BACK_CAMERA);
  const stop = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  // He may have cancelled while the browser was asking.
  if (signal.aborted) return stop();
  signal.addEventListener("abort", stop);
  for (const track of stream.getTracks()) track.addEventListener("ended", onLost);
  video.srcObject = stream;
  await video.play();
}

/** Why `startCamera` failed, in his words. */
export function cameraProblem(error: unknown): string {
  if (!isSecureContext) return "The camera works only when Callbook's address starts with https.";
  if (!navigator.mediaDevices) return "This browser cannot use the camera.";
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError")
    return "The camera was refused. You can allow it in the browser's settings.";
  if (name === "NotFoundError") return "No camera was found on this phone.";
  return "The camera did not start. Another app may be using it.";
}

/** Only the part of the picture that he can see, so that aiming chooses the barcode. */
export function visibleFrame(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData | undefined {
  const { videoWidth, videoHeight, clientWidth, clientHeight } = video;
  const scale = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
  const width = Math.round(clientWidth * scale);
  const height = Math.round(clientHeight * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !width || !height) return undefined;
  Object.assign(canvas, { width, height });
  context.drawImage(video, Math.round((width - videoWidth) / 2), Math.round((height - videoHeight) / 2));
  return context.getImageData(0, 0, width, height);
}
