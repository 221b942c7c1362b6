#!/usr/bin/env node
// The check comes first, because an old Node cannot even parse the rest of the program.
import "./node-version";
import "./main";
