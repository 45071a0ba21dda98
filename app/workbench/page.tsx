export { Workbench as default } from "@/components/features/workbench/workbench";
