const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{isOn,mask,readCommonInputs,readFirstBuilder,readList,runAction,withDefaultProvenance}from"./shared-YYYYXPDG.js";
import{runBake}from"./shared-HBAPHMFJ.js";import{Refusal,__toESM,asksForFileAccess,attributesOf,buildAndDebug,checkDebugTag,
expandDefaultContext,getInput,isFolder,isOnOurServer,isRemote,parseSwitch,require_node_path,secretsInOptions,withBakeCredentialsInVariables}from"./shared-VCAEGXXG.js";var import_node_path=__toESM(require_node_path(),1);var TOKEN_VARIABLE="BUILDX_BAKE_GIT_AUTH_TOKEN";function readTokens(){return[getInput("github-token"),process.env[TOKEN_VARIABLE]??
""]}function readBakeRequest(run){const source=expandDefaultContext(getInput("source"),run)||run.defaultContext;const start=folderAt(
"workdir",getInput("workdir"),".");const folder=isRemote(source)?start:folderAt("source",source,start);const request={remotes:isRemote(
source)?[source]:[],targets:readTargets(),options:[...optionsOf("allow",readList("allow","csv")),...optionsOf("call",[getInput(
"call").toLowerCase()]),...optionsOf("file",readFiles()),...optionsOf("set",readList("set","quoted")),...optionsOf("var",
readList("vars","quoted")),...optionsOf("provenance",[provenanceOption(getInput("provenance"),run)]),...optionsOf("sbom",
[getInput("sbom")]),...optionsOf("builder",readFirstBuilder()),...["no-cache","pull","load","push"].filter(isOn).map(name=>({
name}))],env:{[TOKEN_VARIABLE]:process.env[TOKEN_VARIABLE]??tokenFor(source,getInput("github-token"),run)},stdinFile:null,
folder:(0,import_node_path.relative)(run.workspace,folder)||void 0};return{request,folder}}function folderAt(input,path,start){
const folder=(0,import_node_path.resolve)(start,path);if(isFolder(folder))return folder;const hint='check out the reposi\
tory first and name a folder in it; a Bake file goes in "files"';throw new Refusal("config/invalid",`${input} is ${JSON.
stringify(path)}, but there is no folder ${folder}`,hint)}function tokenFor(source,token,run){return isRemote(source)&&!isOnOurServer(
source,run)&&token.startsWith("ghs_")?"":token}function provenanceOption(text,run){const builderId=`builder-id=${run.url}`;
const enabled=parseSwitch(text);if(enabled!==null)return enabled?builderId:"false";const fields=text.split(",").flatMap(
field=>field.trim()||[]);const isWhole=fields.length===0||attributesOf(fields.join(",")).has("builder-id");return(isWhole?
fields:[...fields,builderId]).join(",")}function readTargets(){const targets=readList("targets","commas");const option=targets.
find(target=>target.startsWith("-"));if(!option)return targets;const hint=`name only targets and groups there; Bake's op\
tions have inputs of their own, such as "set"`;throw new Refusal("config/invalid",`targets cannot have ${JSON.stringify(
option)}`,hint)}function readFiles(){const files=readList("files","csv");if(!files.some(file=>file==="-"||file==="cwd://\
-"))return files;throw new Refusal("config/invalid",'files cannot have "-": an action has no standard input',"give a pat\
h")}function optionsOf(name,values){return values.filter(Boolean).map(value=>({name,value}))}await runAction({isBake:true},async state=>{mask(state,readTokens());const{request:given,folder}=readBakeRequest(state.run);
state.redact.add(secretsInOptions(given.options));const inputs=readCommonInputs(state.run);const request=withBakeCredentialsInVariables(
given);const hasNoDefault=request.options.some(({name})=>name==="load"||name==="provenance");process.chdir(folder);await buildAndDebug(
state,inputs,async session=>runBake(session,await withFileAccess(session,request),inputs.settings,{...inputs,pullRequest:state.
run.pullRequest,prepare(targets){for(const target of targets)checkDebugTag(inputs.debug,target.request);return hasNoDefault?
targets:withDefaultProvenance(session,targets,state.run)}}))});async function withFileAccess({docker,signal},request){if(!await asksForFileAccess(
docker,signal))return request;return{...request,options:[...request.options,{name:"allow",value:"fs=*"}]}}
