export { Workbench as default } from "@/components/workbench/workbench";
