import { World } from './external.js';
import { View } from './canvas.js';

/**
 * A live scene with its controls. It fires `load`, `error`, `play` and `pause`.
 *
 * Attributes: `src`, `show`, `controls`, `autoplay`, `area` and `label`.
 */
declare class CaromScene extends HTMLElement {
    static observedAttributes: string[];
    /** The scene's world, or null while there is none. @returns {World | null} */
    get world(): World | null;
    /** The view that draws it, or null while there is none. @returns {View | null} */
    get view(): View | null;
    /** Why the scene does not show, or null. */
    get error(): Error | null;
    /** Resolves when the current scene has loaded, or has failed to. */
    get ready(): Promise<void>;
    /** False while it plays, or would if it were on the screen. */
    get paused(): boolean;
    /** Plays, as soon as the scene has loaded and is on the screen. */
    play(): void;
    /** Pauses. */
    pause(): void;
    /** Pauses, and takes one step. */
    step(): void;
    /** Goes back to the start, and plays on from there if it was playing. */
    reset(): void;
    /** @ignore */
    connectedCallback(): void;
    /** @ignore */
    disconnectedCallback(): void;
    attributeChangedCallback(name: string, before: string | null, now: string | null): void;
    #private;
}

export { CaromScene };
