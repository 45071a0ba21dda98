const withName = (path: string) => (name: string) => `${path}?${new URLSearchParams({ name })}`;

export const editorAddress: (name: string) => string = withName("/demo/edit");
export const meetingAddress: (name: string) => string = withName("/demo/meeting");
export const notesAddress: (name: string) => string = withName("/demo/notes");
