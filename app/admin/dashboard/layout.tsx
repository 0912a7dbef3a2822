export { default } from "../manage-calldetails/layout";
