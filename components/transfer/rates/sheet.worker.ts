import { readRateSheet } from "@/lib/transfer/rates/read-sheet";
import { answerFiles } from "../small-files/answer-files";

answerFiles(readRateSheet);
