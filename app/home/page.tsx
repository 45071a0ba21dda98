export { Home as default } from "@/components/features/home/home";
