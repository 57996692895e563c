// The API that a course site gives to a SCORM 1.2 package.
import { send } from "./engine.js";

/** @type {CourseApi | undefined} */
let api;

/** It is in this window, one around it, or one around whichever opened those. @param {Window | null} frame @returns {CourseApi | undefined} */
function findApi(frame, steps = 20) {
  if (!frame || !steps) return undefined;
  try {
    if ("API" in frame && frame.API) return /** @type {CourseApi} */ (frame.API);
  } catch {
    // A window of another site cannot be looked into, but one beyond it may.
  }
  return findApi(frame.parent === frame ? frame.opener : frame.parent, steps - 1);
}

/** What the site knows of the pupil, or nothing if there is no site or it fails. */
export function joinCourse() {
  try {
    const found = findApi(window);
    if (!found || String(found.LMSInitialize("")) !== "true") return undefined;
    api = found;
    addEventListener("pagehide", () => {
      report([]);
      found.LMSFinish("");
    });
    const names = ["core.student_id", "core.student_name", "suspend_data", "core.score.raw", "core.lesson_status"];
    const [id, name, data, score, status] = names.map((own) => String(found.LMSGetValue(`cmi.${own}`) ?? ""));
    return { id, name, data, score, status };
  } catch {
    return undefined;
  }
}

/** @param {[string, string][]} values */
export function report(values) {
  const seconds = Math.round(performance.now() / 1000);
  const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  let isTaken = false;
  try {
    const answers = [...values, ["cmi.core.session_time", time]].map(([name, value]) => api?.LMSSetValue(name, value));
    isTaken = [...answers, api?.LMSCommit("")].every((answer) => String(answer) === "true");
  } catch {
    // It is told as a refusal is.
  }
  send({ reported: isTaken });
}
