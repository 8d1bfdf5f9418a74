#!/usr/bin/env node
import { build } from '../../build/bin/prepare.mjs';

build();
await import(new URL('../dist/attestry.mjs', import.meta.url).href);
