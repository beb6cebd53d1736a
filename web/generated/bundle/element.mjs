import entry from './element.js';
export const { CaromEnergy, CaromGraph, CaromReadout, CaromScene, CaromSlider } = entry;
