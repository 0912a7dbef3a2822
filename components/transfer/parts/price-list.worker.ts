import { readPriceList } from "@/lib/transfer/parts/read-price-list";
import { answerFiles } from "../small-files/answer-files";

answerFiles(readPriceList);
