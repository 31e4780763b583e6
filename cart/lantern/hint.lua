-- hint: a line of help

--lint: hint

-- "/" starts a second line
function think(text)
 hint={text=text,frames=180}
end

-- shown only while it holds
function suggest(text)
 if (not hint or hint.frames<1) hint={text=text,frames=1}
end

function candles_lit()
 local lit=0
 for t in all(candles) do
  lit+=tonum(t.burning)
 end
 return "candles lit: "..lit.." of "..#candles
end

-- the flame that does most to
-- light a cell
function culprit(cell)
 local most,worst=0
 local function try(flame,far)
  local gives=light_from(flame.cell,cell,far)
  if (gives>most) most,worst=gives,flame
 end
 try(lantern,reach)
 for t in all(candles) do
  if (t.burning) try(t,reach)
 end
 if (beacon and beacon.alight) try(beacon,beacon_reach)
 return worst
end

function wish_for_dark(cell)
 local face,text=cell,"stars hold you only in the dark/"
 if flags[cell]&opaque>0 then
  text="a door opens here in the dark/"
  for step in all(steps) do
   if (glow_at(cell+step)>glow_at(face)) face=cell+step
  end
 end
 local flame=culprit(face)
 think(text..(flame==beacon and "the beacon is too bright"
  or flame!=lantern and "🅾️ by that candle blows it out"
  or carried and "🅾️ leave the lantern far away"
  or "the lantern is too near"))
 if (flame!=lantern or not carried) hint.flame=flame
end

-- why she cannot go there
function explain(cell)
 local f,t=flags[cell],at_cell[cell] or {}
 if not f then
  think"do not leave the lantern behind"
 elseif t.seal then
  think("locked. beacons lit: "..beacons().." of "..t.seal.."/look for one in other rooms")
 elseif shut_out and (t.kind==gate or t.kind==bridge) then
  think"this opens from the other side/❎ the map shows other ways"
 elseif t.kind==gate or t.kind==bridge then
  think("light every candle to "..(t.kind==gate and "open it/" or "raise it/")..candles_lit())
 elseif t==beacon and not kindled then
  think("this beacon needs every candle/"..candles_lit())
 elseif f&needs_light>0 then
  think"lily pads open only in light"
 elseif f&needs_dark>0 then
  wish_for_dark(cell)
 elseif holds_lantern(cell) then
  think"the lantern can rest on this"
 elseif t.kind==candle and not t.burning then
  think"bring the lantern to light it"
 elseif f&wet>0 then
  think"tuft cannot swim, or fly yet"
 elseif f&opaque>0 and not is_lit(cell) then
  think"something is in the way"
 end
 call_for_help()
end

-- under the name of the room that
-- brings in a rule
lessons={
 [17]="/lily pads open in the light",
 [18]="/stars are a path in the dark",
 [10]="/star doors open in the dark",
 [13]="/turtles swim toward light"
}

-- teach each thing until it is done
function prompt()
 if (carried) gain(hints,0)
 if not has(hints,0) then
  suggest(in_reach() and "🅾️ take the lantern" or "go and relight the lighthouse!")
 elseif carried and beside(holds_lantern) and not has(hints,turtle and 4 or 3) then
  suggest(turtle and "🅾️ give the turtle the lantern" or "🅾️ put the lantern on the table")
 elseif not carried and not in_reach() and beside(is_burning) and not has(hints,1) then
  suggest"🅾️ blow the candle out"
 elseif room==16 and not kindled then
  suggest"carry its flame to the candle"
 elseif (room==12 or room==17 and kindled) and not has(hints,2) then
  suggest"❎ shows the map"
 end
end

function ring(x,y)
 local radius=9+tick\8%3
 circ(x,y,radius-1,0)
 circ(x,y,radius+1,0)
 circ(x,y,radius,7)
end

-- lines of text across the screen.
-- with no y, they keep to the edge
-- that is clear of tuft.
function draw_bar(text,y)
 local lines=split(text,"/")
 local height=#lines*7
 y=y or hero.y>114-height and 0 or 128-height
 rectfill(0,y-1,127,y+height,0)
 rect(-1,y-1,128,y+height,7)
 for i,words in ipairs(lines) do
  centred(words,y+i*7-6)
 end
end

function draw_hint()
 if (hint.flame) ring(hint.flame.x+3,hint.flame.y+1)
 draw_bar(hint.text)
end
