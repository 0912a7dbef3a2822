import { readRoster } from "@/lib/transfer/engineers/read-roster";
import { answerFiles } from "../imports/answer-files";

answerFiles(readRoster);
