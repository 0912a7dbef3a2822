import { readContractSheets } from "@/lib/transfer/contracts/read-sheets";
import { answerFiles } from "../small-files/answer-files";

answerFiles(readContractSheets);
