import { readRateSheet } from "@/lib/transfer/rates/read-sheet";
import { answerFiles } from "../imports/answer-files";

answerFiles(readRateSheet);
