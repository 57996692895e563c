// What wasm-bindgen's script, which comes before the page's own, declares. See `src/wasm.rs`.
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  start(opening: string): string | undefined;
  control(number: number, value: string): string | undefined;
  event(event: string): string | undefined;
  media(key: string): string | undefined;
  course_package(page: string, title: string): Uint8Array<ArrayBuffer> | undefined;
};

/** The id of a row, and 0 for its front or 1 for its back. */
type Place = [number, number];
/** A key, and its text or else that it is removed. */
type Write = [string, string | null];
type Contents = { media: string } | { bytes: string } | { refused: string };

/** What a course site offers under SCORM 1.2. */
interface CourseApi {
  LMSInitialize(none: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(none: ""): string;
  LMSFinish(none: ""): string;
}
