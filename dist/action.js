const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{attestationFlags,buildInStep,checkDebugTag,isOn,parseList,readCommonInputs,readList,runAction,withDefaultProvenance}from"./shared-ZHB7NQNU.js";
import{buildResults,dockerBuildJob}from"./shared-WVXRKPZM.js";import{Refusal,__toESM,createRedactor,expandDefaultContext,
formatAttributes,getInput,isRemote,require_node_fs,runPipeline,secretsOf,setSecret,splitPair}from"./shared-MEY3KJ3F.js";var import_node_fs=__toESM(require_node_fs(),1);function parseSecrets(textOf){const warnings=[];const read=(input,rule,advice,isUsable=_value=>true)=>{const entries=parseList(
input,textOf(input),rule).map(parseEntry);const usable=entries.map(entry=>entry&&isUsable(entry[1])?entry:null);const skipped=usable.
flatMap((entry,index)=>entry?[]:index+1);const which=`${skipped.length===1?"entry":"entries"} ${skipped.join(", ")}`;if(skipped.
length>0)warnings.push(`skipped ${which} of the input "${input}": ${advice}`);return usable.filter(entry=>entry!==null)};
const secrets={values:read("secrets","exact","each must be id=value, wrapped in double quotes if it spans lines. Secrets\
 are empty in pull requests from forks."),variables:read("secret-envs","commas","each must be id=VARIABLE."),files:read(
"secret-files","lines","each must be id=path, and the file must exist.",import_node_fs.existsSync),githubToken:textOf("g\
ithub-token").trim(),warnings};for(const value of givenValues(secrets))if(value.trim())setSecret(value);return secrets}function parseEntry(text){
const[id,value=""]=splitPair(text);return/^[^",\n]+$/.test(id.trim())&&!/^=?$/.test(value)?[id.trim(),value]:null}function givenValues({
values,githubToken}){return[...values.map(([,value])=>value),githubToken]}function hideSecrets(secrets,request){const runtimeToken=process.
env.ACTIONS_RUNTIME_TOKEN??"";return createRedactor([...givenValues(secrets),runtimeToken,...request?secretsOf(request):
[]])}function secretFlags(secrets,gitHost){const env={};const inVariable=value=>{const name=`BUILDMEDIC_SECRET_${Object.
keys(env).length}`;env[name]=value;return name};const flags=[...secrets.variables.map(([id,name])=>secretFlag("secret-en\
vs",id,"env",name.trim())),...secrets.values.map(([id,value])=>secretFlag("secrets",id,"env",inVariable(value))),...secrets.
files.map(([id,path])=>secretFlag("secret-files",id,"src",path))];const tokenId=`GIT_AUTH_TOKEN.${gitHost}`;const hasOwnToken=secrets.
values.some(([id])=>id==="GIT_AUTH_TOKEN")||[...secrets.values,...secrets.variables,...secrets.files].some(([id])=>id===
tokenId);if(gitHost&&secrets.githubToken&&!hasOwnToken){flags.push({...secretFlag("github-token",tokenId,"env",inVariable(
secrets.githubToken)),optional:true})}return{flags,env}}function secretFlag(input,id,key,source){return{name:"secret",value:formatAttributes(
{id,[key]:source}),input}}var switches=["load","no-cache","pull","push"];var strings=["builder","cgroup-parent","file","shm-size","target"];var lists=[
["add-hosts","add-host","commas"],["allow","allow","commas"],["annotations","annotation","lines"],["build-args","build-a\
rg","lines"],["cache-from","cache-from","lines"],["cache-to","cache-to","lines"],["labels","label","lines"],["no-cache-f\
ilters","no-cache-filter","commas"],["outputs","output","quoted"],["ssh","ssh","commas"],["tags","tag","commas"],["ulimi\
t","ulimit","lines"]];function readSecrets(){return parseSecrets(input=>getInput(input,{trimWhitespace:false}))}function readInputs(run,secrets){
const request=readRequest(run,secrets);const common=readCommonInputs();checkDebugTag(common.debug,request);return{request,
...common}}function readRequest(run,secrets){for(const input of["context","file"]){if(getInput(input)!=="-")continue;throw new Refusal(
"config/invalid",`${input} cannot be "-": an action has no standard input`,"give a path")}const expand=text=>expandDefaultContext(
text,run);const context=expand(getInput("context"))||run.defaultContext;const namedContexts=readList("build-contexts","l\
ines").map(expand);const needsToken=isRemote(context)?context.startsWith(run.defaultContext):namedContexts.some(named=>named.
includes(`=${run.defaultContext}`));const{flags:secretOnes,env}=secretFlags(secrets,needsToken?new URL(run.serverUrl).host:
null);const flags=[...switches.filter(isOn).map(name=>({name,input:name})),...strings.flatMap(name=>flagsOf(name,name,[getInput(
name)])),...lists.flatMap(([input,name,rule])=>flagsOf(input,name,readList(input,rule))),...flagsOf("build-contexts","bu\
ild-context",namedContexts),...flagsOf("platforms","platform",[readList("platforms","commas").join(",")]),...flagsOf("ne\
twork","network",[getInput("network").replace(/^(default|host|none)$/i,lowerCase)]),...flagsOf("call","call",[lowerCase(
getInput("call"))]).filter(({value})=>value!=="build"),...attestationFlags({provenance:getInput("provenance"),sbom:getInput(
"sbom"),attests:readList("attests","lines")},run),...secretOnes];return{context,flags,env,stdinFile:null}}function flagsOf(input,name,values){
return values.filter(Boolean).map(value=>({name,value,input}))}function lowerCase(text){return text.toLowerCase()}async function runStep(state,log,signal){const secrets=readSecrets();state.redact=hideSecrets(secrets);for(const warning of secrets.
warnings)log.warn(warning);const{request,...inputs}=readInputs(state.run,secrets);state.redact=hideSecrets(secrets,request);
await buildInStep(state,log,signal,inputs,async(session,options)=>{const job=dockerBuildJob(session,await withDefaultProvenance(
session,request,state.run));return runPipeline(session,job,inputs.settings,options)})}await runAction(runStep,buildResults);
