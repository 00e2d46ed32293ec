import { measureSizes } from './sizes';

if (!measureSizes()) process.exitCode = 1;
