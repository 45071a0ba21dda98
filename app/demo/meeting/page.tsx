export { MeetingEditor as default } from "@/components/features/meetings/meeting-editor";
