import { readRoster } from "@/lib/transfer/engineers/read-roster";
import { answerFiles } from "../small-files/answer-files";

answerFiles(readRoster);
