// Chimes, recordings and speech. No recorded format plays in every browser, so each becomes WAV.
import { mediaBlob, send } from "./engine.js";
import { dataAddress } from "./pictures.js";

const [RATE, MOST_SECONDS, LARGEST_MP3] = [16_000, 10, 300_000];
/** The pitches of each chime's notes, in hertz. */
const CHIMES = { turn: [440], match: [659, 880], win: [523, 659, 784, 1047] };

/** @type {AudioContext | undefined} */
let speaker;
/** The sounds that have been asked for since the last hush, and when the last of them ends. */
let queue = { sources: /** @type {AudioBufferSourceNode[]} */ ([]), end: 0, ready: Promise.resolve() };
/** @type {{ stop(): void } | undefined} */
let recording;

function awakeSpeaker() {
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
  return speaker;
}

/** @param {keyof typeof CHIMES} name */
export function chime(name) {
  const context = awakeSpeaker();
  const playNote = (/** @type {number} */ frequency, /** @type {number} */ index) => {
    const [start, length] = [context.currentTime + 0.11 * index, name === "turn" ? 0.07 : 0.35];
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.01).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  };
  // The card is painted first, since making the notes takes a slow phone a frame.
  requestAnimationFrame(() => setTimeout(() => CHIMES[name].forEach(playNote)));
}

/** @param {string} key */
export function playSound(key) {
  const [context, own] = [awakeSpeaker(), queue];
  own.ready = own.ready.then(async () => {
    const buffer = await context.decodeAudioData(await mediaBlob(key).arrayBuffer());
    if (own !== queue) return;
    const [source, start] = [new AudioBufferSourceNode(context, { buffer }), Math.max(own.end, context.currentTime)];
    source.connect(context.destination);
    source.start(start);
    own.sources.push(source);
    own.end = start + buffer.duration;
  }).catch(() => {});
}

export function hush() {
  for (const source of queue.sources) source.stop();
  queue = { sources: [], end: 0, ready: Promise.resolve() };
  if (isListingVoices) window.speechSynthesis?.cancel();
}

/** @param {Blob} file @param {boolean} [isRecorded] It is then cut short, and not refused. @returns {Promise<Contents>} */
export async function readSound(file, isRecorded) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
  if (sound.duration > MOST_SECONDS + 0.1 && !isRecorded) return { refused: "too_long" };
  if (file.type === "audio/mpeg" && file.size <= LARGEST_MP3) return { media: await dataAddress(file) };
  const channels = Array.from({ length: sound.numberOfChannels }, (_, index) => sound.getChannelData(index));
  const mixed = (/** @type {number} */ at) => channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length;
  const samples = Int16Array.from({ length: Math.min(sound.length, MOST_SECONDS * RATE) }, (_, at) => 32767 * Math.max(-1, Math.min(1, mixed(at))));
  // Uncompressed and one channel (1 and 1), then two bytes and 16 bits to a sample.
  const format = new Uint32Array([16, 0x1_0001, RATE, 2 * RATE, 0x10_0002]);
  const parts = ["RIFF", new Uint32Array([36 + samples.byteLength]), "WAVEfmt ", format, "data", new Uint32Array([samples.byteLength]), samples];
  return { media: await dataAddress(new Blob(parts, { type: "audio/wav" })) };
}

/** Stops any recording, and starts one for `place` if there is one. @param {Place | null} place */
export async function record(place) {
  recording?.stop();
  let isStopped = false;
  recording = { stop: () => void (isStopped = true) };
  if (!place) return;
  try {
    const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
    const recorder = new MediaRecorder(microphone);
    const stop = () => {
      if (recorder.state !== "inactive") recorder.stop();
      for (const track of microphone.getTracks()) track.stop();
    };
    if (isStopped) return stop();
    recorder.ondataavailable = async ({ data }) => {
      const contents = await readSound(data, true).catch(() => ({ refused: "unreadable" }));
      send({ recorded: [contents, place] });
    };
    recording = { stop };
    recorder.start();
    setTimeout(stop, 1000 * MOST_SECONDS);
  } catch {
    send({ did: "no_microphone" });
  }
}

let isListingVoices = false;

/** Any voice that is not the device's own would send the words to a server. */
function localVoices() {
  return window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

export function listVoices() {
  if (isListingVoices) return;
  isListingVoices = true;
  const tell = () => send({ voices: localVoices().map((own) => ({ uri: own.voiceURI, language: own.lang, is_default: own.default })) });
  window.speechSynthesis?.addEventListener("voiceschanged", tell);
  // An empty list is taken to be still loading, for a while.
  setTimeout(tell, localVoices().length ? 0 : 1500);
}

/** @param {{ text: string, voice: string }} speech */
export function speak({ text, voice: uri }) {
  const voice = localVoices().find((own) => own.voiceURI === uri);
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
