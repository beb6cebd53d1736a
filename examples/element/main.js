import 'carom/element';
