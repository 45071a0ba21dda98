/** One page is built, and serves every form. */
export function generateStaticParams(): { form: string }[] {
  return [{ form: "any" }];
}

/** The shell draws every open form, so that one keeps its place while another is on the screen. */
export default function FormPage(): null {
  return null;
}
