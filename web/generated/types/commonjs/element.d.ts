import { World } from './shared-world.js';
import { View } from './canvas.js';
import './shared-types.js';

declare const Instrument_base: {
    new (): HTMLElement & Record<"unit" | "label" | "decimals" | "for", string> & Record<never, boolean>;
    prototype: HTMLElement;
    observedAttributes: string[];
};
/** An element that reads or sets a <carom-scene>: the one whose id is `for`, or the one around it. */
declare class Instrument extends Instrument_base {
    /** What is wrong with it, or null. */
    get error(): Error | null;
    /** @ignore */
    connectedCallback(): void;
    /** @ignore */
    connectedMoveCallback(): void;
    /** @ignore */
    disconnectedCallback(): void;
    attributeChangedCallback(name: string, before: string | null, now: string | null): void;
    #private;
}

declare const CaromEnergy_base: {
    new (): Instrument & Record<"of", string> & Record<never, boolean>;
    prototype: HTMLElement;
    observedAttributes: string[];
};
/** Shows the kinds of energy in `of`, or all. Each of its attributes is a property too. */
declare class CaromEnergy extends CaromEnergy_base {
    #private;
}

declare const CaromGraph_base: {
    new (): Instrument & Record<"x" | "y" | "legend" | "min" | "max" | "xlabel" | "xunit", string> & Record<"csv", boolean>;
    prototype: HTMLElement;
    observedAttributes: string[];
};
/** Plots the paths in `y` against time, or against the path in `x`. Each of its attributes is a property too. */
declare class CaromGraph extends CaromGraph_base {
    #private;
}

declare const CaromReadout_base: {
    new (): Instrument & Record<"of" | "formula", string> & Record<never, boolean>;
    prototype: HTMLElement;
    observedAttributes: string[];
};
/** Shows the value of the path in `of`, or of a `formula`. Each of its attributes is a property too. */
declare class CaromReadout extends CaromReadout_base {
    /** The number that it shows, before rounding, or NaN. */
    get value(): number;
    #private;
}

declare const CaromScene_base: {
    new (): HTMLElement & Record<"area" | "label" | "show" | "edit" | "src", string> & Record<"controls" | "autoplay", boolean>;
    prototype: HTMLElement;
    observedAttributes: string[];
};
/**
 * A live scene with its controls. It fires `load`, `error`, `play`, `pause`, `reset` and `seek`.
 * Each of its attributes is a property too.
 */
declare class CaromScene extends CaromScene_base {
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
    /** Resets to the start as it was before the reader edited it. Sliders keep their values. */
    undoEdits(): void;
    /**
     * Pauses at the moment of the timeline that is nearest to this time.
     * @param {number} time In seconds, as `world.time`.
     */
    seek(time: number): void;
    /** @ignore */
    connectedCallback(): void;
    /** With this defined, moveBefore() leaves the scene as it is. @ignore */
    connectedMoveCallback(): void;
    /** @ignore */
    disconnectedCallback(): void;
    attributeChangedCallback(name: string, before: string | null, now: string | null): void;
    #private;
}

declare const CaromSlider_base: {
    new (): Instrument & Record<"min" | "max" | "step" | "bind", string> & Record<"restart", boolean>;
    prototype: HTMLElement;
    observedAttributes: string[];
};
/**
 * Sets the values that the paths in `bind` name. It fires `input` when the reader moves it. Each of
 * its attributes is a property too.
 */
declare class CaromSlider extends CaromSlider_base {
    set value(value: number);
    /**
     * The value in effect. Setting it is as if the reader had moved the slider.
     * @type {number}
     */
    get value(): number;
    #private;
}

export { CaromEnergy, CaromGraph, CaromReadout, CaromScene, CaromSlider };

declare global {
  interface HTMLElementTagNameMap {
    'carom-energy': CaromEnergy;
    'carom-graph': CaromGraph;
    'carom-readout': CaromReadout;
    'carom-scene': CaromScene;
    'carom-slider': CaromSlider;
  }
}
