// The inputs that both actions have, and the ways to read one.
import { getInput } from "@actions/core";
import { type CacheOptions, parseCacheOptions, parseTimeout } from "../../cache/options.ts";
import type { DebugOptions } from "../../debug/failed-step.ts";
import { parseChoice, parseSettings, type Settings } from "../../pipeline/settings.ts";
import { parseDebugInputs } from "../debug.ts";
import { type ListRule, parseList } from "./input-lists.ts";

export interface CommonInputs {
  settings: Settings;
  cache: CacheInputs | null;
  debug: DebugOptions;
}

export interface CacheInputs {
  options: CacheOptions;
  /** A job's matrix values reach an action only as the default of an input. */
  matrix: string;
  timeoutSeconds: number | null;
}

export function readCommonInputs(): CommonInputs {
  return { settings: parseSettings(getInput, process.env), cache: readCache(), debug: parseDebugInputs(getInput) };
}

function readCache(): CacheInputs | null {
  if (/^(none)?$/i.test(getInput("cache"))) return null;
  return {
    options: parseCacheOptions(getInput("cache"), getInput("cache-key")),
    matrix: getInput("cache-matrix"),
    timeoutSeconds: parseTimeout(process.env.BUILDMEDIC_CACHE_TIMEOUT ?? ""),
  };
}

export function readList(input: string, rule: ListRule): string[] {
  return parseList(input, getInput(input), rule);
}

export function isOn(input: string): boolean {
  return parseChoice(input, getInput(input), ["false", "true"]) === "true";
}
