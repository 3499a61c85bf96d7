/** Plays what the box's speaker would: a line and an effect, each cut by the next of its kind. */

/** @typedef {{line: string[] | null, effect: string | null, volume: number}} Sound */

/** How many decoded clips are kept. A TV has no memory for all of them. */
const KEPT = 64;

export class Speaker {
  /** @param {AudioContext} audio */
  constructor(audio) {
    this.audio = audio;
    /** @type {Map<string, GainNode>} */
    this.playing = new Map();
    /** @type {Map<string, Promise<AudioBuffer>>} */
    this.kept = new Map();
  }

  /** @param {Sound} sound An empty line only ends the last one. */
  play({ line, effect, volume }) {
    if (line) this.start("line", line, volume);
    if (effect) this.start("effect", [effect], volume);
  }

  hush() {
    for (const out of this.playing.values()) out.disconnect();
  }

  /**
   * @param {string} channel
   * @param {string[]} clips
   * @param {number} gain
   */
  async start(channel, clips, gain) {
    const [before, out] = [this.playing.get(channel), new GainNode(this.audio, { gain })];
    if (before) before.disconnect();
    this.playing.set(channel, out);
    out.connect(this.audio.destination);
    // A line with a clip that cannot be fetched is left unsaid.
    const buffers = await Promise.all(clips.map((name) => this.load(name))).catch(() => []);
    let at = this.audio.currentTime;
    for (const buffer of buffers) {
      const source = new AudioBufferSourceNode(this.audio, { buffer });
      source.connect(out);
      source.start(at);
      at += buffer.duration;
    }
  }

  /** @param {string} name */
  load(name) {
    const clip =
      this.kept.get(name) ||
      fetch(`/clips/${name}.mp3`)
        .then((reply) => reply.arrayBuffer())
        .then((bytes) => this.audio.decodeAudioData(bytes));
    clip.catch(() => this.kept.delete(name));
    this.kept.delete(name);
    this.kept.set(name, clip);
    if (this.kept.size > KEPT) this.kept.delete([...this.kept.keys()][0]);
    return clip;
  }
}
