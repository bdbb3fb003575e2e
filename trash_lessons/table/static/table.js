/* Holds lit-html, (c) Google LLC, under the BSD 3-Clause licence. */
var Y=globalThis,it=e=>e,B=Y.trustedTypes,nt=B?B.createPolicy("lit-html",{createHTML:e=>e}):void 0,J="$lit$",v=`lit$${Math.random().toFixed(9).slice(2)}$`,X="?"+v,Rt=`<${X}>`,w=document,S=()=>w.createComment(""),N=e=>e===null||typeof e!="object"&&typeof e!="function",Z=Array.isArray,ht=e=>Z(e)||typeof e?.[Symbol.iterator]=="function",Q=`[ 	
\f\r]`,R=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,rt=/-->/g,ot=/>/g,T=RegExp(`>|${Q}(?:([^\\s"'>=/]+)(${Q}*=${Q}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),at=/'/g,lt=/"/g,ut=/^(?:script|style|textarea|title)$/i,tt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=tt(1),zt=tt(2),Qt=tt(3),m=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),ct=new WeakMap,x=w.createTreeWalker(w,129);function pt(e,t){if(!Z(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return nt!==void 0?nt.createHTML(t):t}var dt=(e,t)=>{let s=e.length-1,i=[],n,r=t===2?"<svg>":t===3?"<math>":"",o=R;for(let u=0;u<s;u++){let l=e[u],p,d,h=-1,f=0;for(;f<l.length&&(o.lastIndex=f,d=o.exec(l),d!==null);)f=o.lastIndex,o===R?d[1]==="!--"?o=rt:d[1]!==void 0?o=ot:d[2]!==void 0?(ut.test(d[2])&&(n=RegExp("</"+d[2],"g")),o=T):d[3]!==void 0&&(o=T):o===T?d[0]===">"?(o=n??R,h=-1):d[1]===void 0?h=-2:(h=o.lastIndex-d[2].length,p=d[1],o=d[3]===void 0?T:d[3]==='"'?lt:at):o===lt||o===at?o=T:o===rt||o===ot?o=R:(o=T,n=void 0);let b=o===T&&e[u+1].startsWith("/>")?" ":"";r+=o===R?l+Rt:h>=0?(i.push(p),l.slice(0,h)+J+l.slice(h)+v+b):l+v+(h===-2?u:b)}return[pt(e,r+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},L=class e{constructor({strings:t,_$litType$:s},i){let n;this.parts=[];let r=0,o=0,u=t.length-1,l=this.parts,[p,d]=dt(t,s);if(this.el=e.createElement(p,i),x.currentNode=this.el.content,s===2||s===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(n=x.nextNode())!==null&&l.length<u;){if(n.nodeType===1){if(n.hasAttributes())for(let h of n.getAttributeNames())if(h.endsWith(J)){let f=d[o++],b=n.getAttribute(h).split(v),P=/([.?@])?(.*)/.exec(f);l.push({type:1,index:r,name:P[2],strings:b,ctor:P[1]==="."?D:P[1]==="?"?U:P[1]==="@"?q:k}),n.removeAttribute(h)}else h.startsWith(v)&&(l.push({type:6,index:r}),n.removeAttribute(h));if(ut.test(n.tagName)){let h=n.textContent.split(v),f=h.length-1;if(f>0){n.textContent=B?B.emptyScript:"";for(let b=0;b<f;b++)n.append(h[b],S()),x.nextNode(),l.push({type:2,index:++r});n.append(h[f],S())}}}else if(n.nodeType===8)if(n.data===X)l.push({type:2,index:r});else{let h=-1;for(;(h=n.data.indexOf(v,h+1))!==-1;)l.push({type:7,index:r}),h+=v.length-1}r++}}static createElement(t,s){let i=w.createElement("template");return i.innerHTML=t,i}};function M(e,t,s=e,i){if(t===m)return t;let n=i!==void 0?s._$Co?.[i]:s._$Cl,r=N(t)?void 0:t._$litDirective$;return n?.constructor!==r&&(n?._$AO?.(!1),r===void 0?n=void 0:(n=new r(e),n._$AT(e,s,i)),i!==void 0?(s._$Co??=[])[i]=n:s._$Cl=n),n!==void 0&&(t=M(e,n._$AS(e,t.values),n,i)),t}var I=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:i}=this._$AD,n=(t?.creationScope??w).importNode(s,!0);x.currentNode=n;let r=x.nextNode(),o=0,u=0,l=i[0];for(;l!==void 0;){if(o===l.index){let p;l.type===2?p=new H(r,r.nextSibling,this,t):l.type===1?p=new l.ctor(r,l.name,l.strings,this,t):l.type===6&&(p=new K(r,this,t)),this._$AV.push(p),l=i[++u]}o!==l?.index&&(r=x.nextNode(),o++)}return x.currentNode=w,n}p(t){let s=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,s),s+=i.strings.length-2):i._$AI(t[s])),s++}},H=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,i,n){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=i,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=M(this,t,s),N(t)?t===a||t==null||t===""?(this._$AH!==a&&this._$AR(),this._$AH=a):t!==this._$AH&&t!==m&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ht(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==a&&N(this._$AH)?this._$AA.nextSibling.data=t:this.T(w.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:i}=t,n=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=L.createElement(pt(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===n)this._$AH.p(s);else{let r=new I(n,this),o=r.u(this.options);r.p(s),this.T(o),this._$AH=r}}_$AC(t){let s=ct.get(t.strings);return s===void 0&&ct.set(t.strings,s=new L(t)),s}k(t){Z(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,i,n=0;for(let r of t)n===s.length?s.push(i=new e(this.O(S()),this.O(S()),this,this.options)):i=s[n],i._$AI(r),n++;n<s.length&&(this._$AR(i&&i._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let i=it(t).nextSibling;it(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},k=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,i,n,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=r,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=a}_$AI(t,s=this,i,n){let r=this.strings,o=!1;if(r===void 0)t=M(this,t,s,0),o=!N(t)||t!==this._$AH&&t!==m,o&&(this._$AH=t);else{let u=t,l,p;for(t=r[0],l=0;l<r.length-1;l++)p=M(this,u[i+l],s,l),p===m&&(p=this._$AH[l]),o||=!N(p)||p!==this._$AH[l],p===a?t=a:t!==a&&(t+=(p??"")+r[l+1]),this._$AH[l]=p}o&&!n&&this.j(t)}j(t){t===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},D=class extends k{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===a?void 0:t}},U=class extends k{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==a)}},q=class extends k{constructor(t,s,i,n,r){super(t,s,i,n,r),this.type=5}_$AI(t,s=this){if((t=M(this,t,s,0)??a)===m)return;let i=this._$AH,n=t===a&&i!==a||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,r=t!==a&&(i===a||n);n&&this.element.removeEventListener(this.name,this,i),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},K=class{constructor(t,s,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){M(this,t)}},mt={M:J,P:v,A:X,C:1,L:dt,R:I,D:ht,V:M,I:H,H:k,N:U,U:q,B:D,F:K},St=Y.litHtmlPolyfillSupport;St?.(L,H),(Y.litHtmlVersions??=[]).push("3.3.3");var ft=(e,t,s)=>{let i=s?.renderBefore??t,n=i._$litPart$;if(n===void 0){let r=s?.renderBefore??null;i._$litPart$=n=new H(t.insertBefore(S(),r),r,void 0,s??{})}return n._$AI(e),n};var G=class{constructor(t,s,i){this.root=t;this.changed=s;t.addEventListener("fullscreenchange",()=>this.fill(this.isNative),{signal:i})}root;changed;get isOn(){return this.root.classList.contains("tt-full")}async enter(){try{await this.root.requestFullscreen()}catch{this.fill(!0)}}leave(){this.isNative?document.exitFullscreen():this.fill(!1)}get isNative(){return document.fullscreenElement===this.root}fill(t){this.root.classList.toggle("tt-full",t),this.changed()}};function $t(e,t){e.root.dataset.lmSuppressShortcuts="true",e.root.addEventListener("keydown",s=>{if(s.altKey||s.ctrlKey||s.metaKey||s.key==="Tab")return;s.stopPropagation();let i=Nt(s,e);i&&(s.preventDefault(),e.act(i))},{signal:t})}function Nt(e,t){let s=e.target,i=()=>t.viewer.next(),n=()=>t.back(),r=s.matches("[role=button]")?s.dataset.place:void 0,o=r===void 0?void 0:()=>t.viewer.tap(r),u=s.matches("input, select");switch(e.key){case"PageDown":return i;case"PageUp":return n;case"ArrowRight":case"ArrowDown":return u?void 0:i;case"ArrowLeft":case"ArrowUp":return u?void 0:n;case" ":return s.matches("button, select")?void 0:o??i;case"Enter":return o;case"Escape":return()=>{s.closest(".tt-menu")&&t.root.querySelector(".tt-teacher")?.focus(),t.menuOpen||t.fullScreen.leave(),t.menuOpen=!1}}}var gt={duration:550,easing:"cubic-bezier(.3, .1, .2, 1)"};function vt(e,t){if(!t||matchMedia("(prefers-reduced-motion: reduce)").matches)return[];let s=e.querySelector(`[data-place="${t.source}"]`),i=e.querySelector(`[data-place="${t.target}"]`),n=i?.querySelector(".tt-top");if(!s||!i||!n)return[];let r=s.getBoundingClientRect(),o=i.getBoundingClientRect(),u=r.x+r.width/2-(o.x+o.width/2),l=r.y+r.height/2-(o.y+o.height/2),p=`translate(${u}px, ${l}px) scale(${r.width/o.width})`;if(!t.turns_over)return[n.animate({transform:[p,"none"]},gt)];let d={...gt,duration:800,easing:"ease-in-out"},h=n.animate({transform:[p,"none","scaleX(0)","none"],offset:[0,.55,.75,1]},d),f=n.querySelector(".tt-cover")?.animate({opacity:[1,1,0,0],offset:[0,.75,.75,1]},d);return f?[h,f]:[h]}function At(e){return 1e3+260*`${e.what} ${e.why}`.trim().split(/\s+/).length}var A={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},g=e=>(...t)=>({_$litDirective$:e,values:t}),$=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,i){this._$Ct=t,this._$AM=s,this._$Ci=i}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var Lt={},_t=g(class extends ${constructor(){super(...arguments),this.ot=Lt}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,n)=>i===this.ot[n]))return m}else if(this.ot===t)return m;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});var E=class extends ${constructor(t){if(super(t),this.it=a,t.type!==A.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===a||t==null)return this._t=void 0,this.it=t;if(t===m)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let s=[t];return s.raw=s,this._t={_$litType$:this.constructor.resultType,strings:s,values:[]}}};E.directiveName="unsafeHTML",E.resultType=1;var le=g(E);var V=class extends E{};V.directiveName="unsafeSVG",V.resultType=2;var yt=g(V);var Vt={next:"M4 12h15M13 5l7 7-7 7",back:"M20 12H5M11 5l-7 7 7 7",down:"M12 4v15M5 13l7 7 7-7",grow:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",shrink:"M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",menu:"M4 6h16M4 12h16M4 18h16",pause:"M8 5v14M16 5v14",skip:"M5 6l6 6-6 6M13 6l6 6-6 6",restart:"M6 5v14M18 5l-7 7 7 7",tick:"M4 13l5 5L20 7",cross:"M6 6l12 12M18 6L6 18",same:"M5 8.5h14M5 15.5h14",lock:"M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",halt:"M5 12h14"};function _(e){return c`<svg class="tt-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${Vt[e]} />
  </svg>`}function y(e,t,s,{icon:i,classes:n="",enabled:r=!0,pressed:o,expanded:u}={}){return c`<button
    type="button"
    class="tt-button ${n}"
    aria-label=${e.label(t)}
    aria-disabled=${r?a:"true"}
    aria-pressed=${o??a}
    aria-expanded=${u??a}
    @click=${()=>r&&e.act(s)}
  >
    ${i?_(i):a}<span class="tt-label">${e.label(t)}</span>
  </button>`}function F(e,t,s,i){return c`<button
    type="button"
    class="tt-button tt-switch"
    role="switch"
    aria-checked=${s}
    @click=${()=>e.act(i)}
  >
    <span class="tt-knob">${s?_("tick"):a}</span>${e.label(t)}
  </button>`}function bt(e){let{viewer:t,fullScreen:s}=e;return c`<div class="tt-bar">
    <div class="tt-side">
      ${y(e,"teacher",()=>e.menuOpen=!e.menuOpen,{icon:"menu",classes:"tt-teacher",expanded:e.menuOpen})}
      <span class="tt-whereabouts">
        <span>${t.scene.chapters[t.scene.chapter]}</span><span>${e.kit.deal}</span>
      </span>
    </div>
    <div class="tt-main">
      ${y(e,"back",()=>e.back(),{icon:"back",enabled:t.canGoBack})}
      ${y(e,"next",()=>t.next(),{icon:"next",classes:"tt-next",enabled:t.canGoOn})}
    </div>
    <div class="tt-side">
      ${e.autoPlay?y(e,"pause",()=>e.autoPlay=!1,{icon:"pause",classes:"tt-round"}):a}
      ${y(e,"full_screen",()=>s.isOn?s.leave():s.enter(),{icon:s.isOn?"shrink":"grow",pressed:s.isOn})}
    </div>
  </div>`}var{I:be}=mt;var Tt=e=>e.strings===void 0;var Ct={},j=(e,t=Ct)=>e._$AH=t;var et=g(class extends ${constructor(e){if(super(e),e.type!==A.PROPERTY&&e.type!==A.ATTRIBUTE&&e.type!==A.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Tt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===m||t===a)return t;let s=e.element,i=e.name;if(e.type===A.PROPERTY){if(t===s[i])return m}else if(e.type===A.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(i))return m}else if(e.type===A.ATTRIBUTE&&s.getAttribute(i)===t+"")return m;return j(e),t}});function xt(e){let{viewer:t,kit:s}=e,{switches:i}=t;return c`<div class="tt-menu" role="group" aria-label=${e.label("teacher")}>
    ${F(e,"ask_first",i.ask_first,()=>t.flip("ask_first"))}
    ${F(e,"spot_numbers",i.spot_numbers,()=>t.flip("spot_numbers"))}
    ${F(e,"auto_play",e.autoPlay,()=>e.autoPlay=!e.autoPlay)}
    ${y(e,"next_turn",()=>t.nextTurn(),{icon:"skip",enabled:t.canGoOn})}
    ${y(e,"start_again",()=>t.show(),{icon:"restart"})}
    ${Ot(e)}${Pt(e)}
    <span class="tt-about"><bdi>${s.title}</bdi> ${s.deal}</span>
  </div>`}function Ot(e){let{viewer:t}=e,{stops:s}=t;return c`<input
    class="tt-slider"
    type="range"
    aria-label=${e.label("slider")}
    aria-valuetext=${t.frame.what}
    max=${s.length-1}
    .value=${et(String(s.indexOf(t.cursor)))}
    @input=${i=>e.act(()=>t.show(s[i.target.valueAsNumber]))}
  />`}function Pt(e){let{viewer:t}=e;return c`<label class="tt-choice">
    ${e.label("round")}
    <select
      @change=${s=>t.goToChapter(s.target.selectedIndex)}
    >
      ${t.scene.chapters.map((s,i)=>c`<option .selected=${et(i===t.scene.chapter)}>${s}</option>`)}
    </select>
  </label>`}var wt=g(class extends ${constructor(){super(...arguments),this.key=a}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(j(e),this.key=t),s}});var Bt={twin:"same",missing:"cross",blocked:"lock",stop:"halt",target:"down"};function C(e,t,s="",i=140){return c`<svg class="tt-face ${s}" viewBox="0 0 100 ${i}" aria-hidden="true">
    <use href="#${e.prefix}${t}" width="100" height="140" />
  </svg>`}function O(e,t,s){let{viewer:i}=e,{motion:n}=i.frame,r=n?.target===t?n:null,o=i.line.lights[t],u=i.question?.taps[t]!==void 0,l="number"in s?s.number:"",p=l&&c`<span class="tt-number" data-digits=${l.length}>${l}</span>`,d=s.face==="back",h=d||"wild"in s&&s.wild;return c`<div
    class="tt-place ${r?"tt-arriving":""}"
    data-place=${t}
    data-side=${s.face?d?"down":"up":"none"}
    data-light=${o?.kind??a}
    style="--beat: ${o?.beat??0}"
    role=${u?"button":"img"}
    tabindex=${u?0:-1}
    aria-label=${s.label}
    @click=${()=>u&&e.act(()=>i.tap(t))}
  >
    ${r?.onto?C(e,r.onto,"tt-under"):a}
    ${s.face?c`<div class="tt-top">
            ${C(e,s.face)}${r?.turns_over?C(e,"back","tt-cover"):a}
            ${h&&i.switches.spot_numbers?p:a}
          </div>`:a}
    ${o?wt(i.showing,It(o,h||!s.face?p:"")):a}
  </div>`}function It(e,t){let s=Bt[e.kind],i=e.kind!=="known"&&e.kind!=="won";return c`<div class="tt-light">
    ${i?t:a}${s?c`<span class="tt-badge">${_(s)}</span>`:a}
  </div>`}var Dt=72;function Mt(e){let t=e.viewer.motion?.target.startsWith("spot")===!1;return c`<div class="tt-middle ${t?"tt-receiving":""}">
    <div class="tt-centre">
      <div class="tt-piles">${st(e,"draw")}${st(e,"trash")}</div>
      ${st(e,"hand")}${Ut(e)}
    </div>
  </div>`}function st(e,t){return c`<div class="tt-pile">
    ${O(e,t,e.viewer.frame[t])}
    <span class="tt-caption" aria-hidden="true">${e.label(t)}</span>
  </div>`}function Ut(e){let{trail:t,trail_label:s}=e.viewer.frame,i=Math.ceil(Math.sqrt(t.length/5))||1;return c`<div class="tt-trail">
    ${t.length>1?c`<div
            class="tt-links"
            role="img"
            aria-label=${s}
            style="--links: ${t.length}; --rows: ${i}; --columns: ${Math.max(4,Math.ceil(t.length/i))}"
          >
            ${t.map(n=>c`<span class="tt-link"
                  >${C(e,n,"",Dt)}${_("next")}</span
                >`)}
          </div>`:a}
  </div>`}function kt(e){let{frame:t,scene:s}=e.viewer;return c`<div class="tt-seats" data-players=${t.seats.length}>
    ${t.seats.map((i,n)=>qt(e,s.reel.seats[i],n))}
  </div>`}function qt(e,t,s){let{viewer:i}=e,n=`seat:${s}`,r=i.frame.turn===s;return c`<div class="tt-seat ${r?"tt-in-focus":""}">
    <div
      class="tt-mat"
      role="group"
      aria-label=${t.name}
      @click=${()=>i.question?.taps[n]&&e.act(()=>i.tap(n))}
    >
      <div class="tt-plate"><bdi>${r?i.frame.banner:t.name}</bdi></div>
      <div class="tt-layout">
        ${t.spots.map((o,u)=>O(e,`spot:${s}:${u+1}`,o))}
        ${t.cut?c`<div class="tt-cut">${O(e,`cut:${s}`,t.cut)}</div>`:a}
      </div>
    </div>
  </div>`}function Et(e){let{kit:t,viewer:s}=e,i=()=>yt(t.faces.replaceAll("tt-face-",e.prefix));return c`<div
    class="tt-room ${s.motion?"tt-moving":""}"
    role="group"
    aria-label=${e.label("table")}
    lang=${t.language}
    dir="ltr"
  >
    <svg class="tt-symbols" aria-hidden="true">${_t([t.faces],i)}</svg>
    ${Kt(e)}${Mt(e)}${kt(e)}${bt(e)}${e.menuOpen?xt(e):a}
  </div>`}function Kt({viewer:e}){return c`<div class="tt-words" role="status">
    <div class="tt-what">
      ${e.cheer?c`<span class="tt-cheer">${_("tick")}${e.cheer}</span> `:a}${e.line.what}
    </div>
    <div class="tt-why">${e.line.why}</div>
  </div>`}var W=class{constructor(t,s,i){this.scene=t;this.request=i;this.switches={...s},this.open(t)}scene;request;switches;cursor=0;cheer="";motion=null;showing=0;coaching=null;wrongTaps=0;open(t){this.scene=t,this.show(t.opens_at==="end"?this.stops.at(-1):0)}get frame(){return this.scene.reel.frames[this.cursor]}get line(){return this.coaching??this.frame}get stops(){return this.scene.reel.frames.flatMap((t,s)=>t.kind!=="ask"||this.switches.ask_first?[s]:[])}get question(){return this.switches.ask_first?this.scene.reel.frames[this.asked]?.question??null:null}get canGoOn(){return this.cursor!==this.stops.at(-1)||this.scene.chapter<this.scene.chapters.length-1}get canGoBack(){return this.cursor>0||this.scene.chapter>0}next(){this.goOnTo(this.stops.find(t=>t>this.cursor))}nextTurn(){let{frames:t}=this.scene.reel,s=this.stops.filter(i=>i>this.cursor);this.goOnTo(s.find(i=>t[i]?.opens_turn)??s.at(-1))}back(){let t=this.stops.filter(s=>s<this.cursor).at(-1);t!==void 0?this.show(t):this.canGoBack&&this.goToChapter(this.scene.chapter-1,"end")}goToChapter(t,s="start"){this.request({do:"chapter",chapter:t,at:s})}show(t=0){this.cursor=t,this.cheer="",this.motion=this.coaching=null,this.wrongTaps=0,this.showing+=1}flip(t){this.switches[t]=!this.switches[t],this.stops.includes(this.cursor)||this.show(this.cursor-1)}tap(t){let{question:s,asked:i,wrongTaps:n}=this,r=s?.taps[t];if(!s||!r)return;if("cheer"in r){this.goOnTo(i+1),this.cheer=r.cheer;return}let o={...r.nudge,lights:{[t]:{kind:"tapped",beat:0}}},u=[o,...s.help];this.show(i),this.coaching=u[Math.min(n,u.length-1)]??o,this.wrongTaps=n+1}get asked(){return this.frame.question?this.cursor:this.cursor+1}goOnTo(t){t!==void 0?(this.show(t),this.motion=this.frame.motion):this.canGoOn&&this.goToChapter(this.scene.chapter+1)}};var Gt=0,z=class{constructor(t,s){this.host=s;let{root:i}=this,{signal:n}=this.closing;this.viewer=new W(s.scene(),s.kit().switches,r=>s.send({...r,scene:this.viewer.scene.id})),this.fullScreen=new G(i,()=>this.draw(),n),i.className="trash-table",i.tabIndex=-1,$t(this,n),i.addEventListener("click",r=>this.restFocus(r),{signal:n}),s.watch(()=>this.act(()=>this.viewer.open(s.scene())),n),t.append(i),this.draw()}host;prefix=`tt${Gt+=1}-${Math.random().toString(36).slice(2,7)}-`;root=document.createElement("div");viewer;fullScreen;menuOpen=!1;autoPlay=!1;closing=new AbortController;timer;shown=0;moving=[];get kit(){return this.host.kit()}label(t){return this.kit.labels[t]??t}act(t){t(),this.draw()}back(){this.autoPlay=!1,this.viewer.back()}close(){this.closing.abort(),clearTimeout(this.timer),this.root.remove()}draw(){let{viewer:t}=this;if(this.autoPlay&&=t.canGoOn,ft(Et(this),this.root),this.shown!==t.showing){for(let s of this.moving)s.cancel();this.moving=vt(this.root,t.motion)}this.shown=t.showing,clearTimeout(this.timer),this.autoPlay&&(this.timer=setTimeout(()=>this.act(()=>t.next()),At(t.line)))}restFocus(t){t.detail===0||t.target.closest("select, input")||this.root.focus({preventScroll:!0})}};function Ft(e){return{kit:Ht(()=>e.get("_kit")),scene:Ht(()=>e.get("_scene")),send:t=>e.send(t),watch(t,s){e.on("change:_scene",t),s.addEventListener("abort",()=>e.off("change:_scene",t))}}}function Ht(e){let t,s;return()=>(t!==e()&&(s=JSON.parse(t=e())),s)}var fs={render({model:e,el:t}){let s=new z(t,Ft(e));return()=>s.close()}};export{fs as default};
