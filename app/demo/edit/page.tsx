export { ScenarioEditor as default } from "@/components/features/authoring/scenario-editor";
