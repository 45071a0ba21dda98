export { PresenterNotes as default } from "@/components/features/meetings/presenter-notes";
