export { default, metadata } from "../manage-calldetails/page";
