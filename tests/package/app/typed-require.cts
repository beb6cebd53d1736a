import carom = require('carom');

export const required = new carom.World();

// @ts-expect-error Body is a type, with no value at run time
export const isBody = required.bodies[0] instanceof carom.Body;
