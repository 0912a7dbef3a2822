import { type ReactElement, useRef } from "react";
import { ScanProblem } from "./scan-problem";
import { PLAIN_BUTTON } from "./styles";
import { useScan } from "./use-scan";

type Props = { wasmUrl: string; onScan: (text: string) => void };

export function Scanner({ wasmUrl, onScan }: Props): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const { ready, choices, problem } = useScan(video, wasmUrl, onScan);
  if (problem) return <ScanProblem problem={problem} />;
  const advice = choices.length ? "Tap the right barcode." : "Point at the barcode.";
  return (
    <>
      <video ref={video} muted playsInline className="h-[40dvh] w-full bg-bar object-cover" />
      <div className="flex flex-col gap-[8px] p-[12px]">
        <p role="status" className="font-medium">
          {ready ? advice : "Starting the scanner…"}
        </p>
        {choices.map((text) => (
          <button
            key={text}
            type="button"
            className={`${PLAIN_BUTTON} wrap-anywhere px-[8px]! py-1`}
            onClick={() => onScan(text)}
          >
            {text}
          </button>
        ))}
      </div>
    </>
  );
}
