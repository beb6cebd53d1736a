window.heard = [];
good.addEventListener('load', () => heard.push(`load at ${good.world.time}`));
bad.addEventListener('error', () => heard.push('error'));
