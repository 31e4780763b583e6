-- sea: the title and the endings

function draw_cloud(x,y)
 x=(x+tick/40)%180-48
 veil(.5)
 ovalfill(x,y,x+46,y+3,7)
 ovalfill(x+12,y-3,x+32,y+2)
 fillp()
end

-- a crescent, and its path on the
-- water, are at moon_x
function draw_sea(moon_x,moon_y)
 cls()
 for i=1,40 do
  if ((tick+i*53)%240>20) pset(i*i*37.3%128,i*47.7%80,7)
 end
 circfill(moon_x,moon_y,8,7)
 circfill(moon_x-4,moon_y-2,7,0)
 draw_cloud(88,58)
 draw_cloud(138,70)
 line(0,84,127,84,7)
 for i=1,44 do
  local depth=i*i/48
  local x=i*i*29%139-8+sin(tick/240+i/7)*(1+depth/10)
  line(x,86+depth,x+1+depth/6,86+depth)
 end
 for y=86,104,2 do
  local x,half=moon_x+sin(tick/160+y*.23)*2,(110-y)/5+sin(y*.37)*2
  line(x-half,y,x+half,y)
 end
end

-- a crag with a lit edge. its top
-- is flat from left to right.
function draw_rock(left,right,top)
 for x=0,127 do
  local y=top+max(max(x-right,left-x))^1.5/3+sin(x/23)*.7
  if y<128 then
   line(x,y,x,128,0)
   veil(.5)
   line(x,y,x,y+3+x%7/2+sin(x/17)*2,7)
   veil(.125)
   line(x,y,x,y+14+x%9+sin(x/31)*4)
   fillp()
   line(x,y,x,y+1)
  end
 end
end

-- the beam turns, and so shortens
function draw_beam()
 local turn=sin(tick/480)
 for x=6,abs(turn)*110+6 do
  local spread=x/(2+abs(turn)*4)
  for core=1,2 do
   veil(mid(0,core*(.55-x/(abs(turn)*220+12)),1))
   line(24+x*sgn(turn),39-spread/core,24+x*sgn(turn),39+spread/core,7)
  end
 end
 veil(.25)
 circfill(24,39,13)
 fillp()
end

function draw_lighthouse(lit)
 if (lit) draw_beam()
 draw_rock(6,38,94)
 for y=48,94 do
  local half=6+(y-44)\10
  line(23-half,y,25+half,y,0)
  -- the stripes wind round it
  for x=-half,half,2 do
   if ((y+x/2)%20<11) line(24+x,y,25+min(x,half-1),y,7)
  end
  pset(24-half,y,7)
  pset(24+half,y)
 end
 rrectfill(21,85,7,10,2,0)
 rectfill(22,63,25,68)
 ovalfill(17,27,31,39,7)
 line(24,23,24,27)
 rectfill(17,34,31,45,0)
 line(15,33,33,33,7)
 if (lit) rectfill(18,35,30,45)
 rect(18,33,30,45)
 rect(22,35,26,44,lit and 0 or 7)
 rectfill(13,45,35,46,7)
 line(15,48,33,48)
end

function wait_for_button()
 repeat
  yield()
 until btnp(🅾️) or btnp(❎)
end

function title()
 music(40,1000)
 set_colours(0)
 scene=function()
  draw_sea(104,50)
  draw_lighthouse(has(kindled_rooms,summit))
  rectfill(60,85,127,110,0)
  for i=0,8 do
   local across,down,far=cos(i/14-.036),sin(i/14-.036),15+(i+tick\30)%2*3
   line(76+across*12,99+down*13,76+across*far,99+down*far,7)
  end
  draw_rock(68,127,109)
  figure("big_lantern",70,89,every(14))
  figure("big_tuft",94,86)
  figure("logo",55,14)
  rectfill(0,119,127,127,0)
  centred("press 🅾️ to begin",121)
 end
 wait_for_button()
end

function ending()
 local whole,caption,owl_x,owl_y,boat_x,flying=found()==8,"",34,37,140
 music(whole and 48 or 40,2000)
 set_colours(0)
 scene=function()
  draw_sea(104,18)
  draw_lighthouse(true)
  figure("boat",boat_x,90+sin(tick/100))
  figure("lantern",9,37,every(14))
  if flying then
   local y=owl_y-2-tonum(every(10))*3
   figure("wing",owl_x-10,y)
   figure("wing",owl_x+9,y,true)
  end
  draw_tuft(owl_x,owl_y)
  rectfill(0,117,127,127,0)
  centred(caption,120)
 end
 local function say(text,frames,each)
  caption=text
  for i=1,frames or 200 do
   if (each) each(i/frames)
   yield()
  end
 end
 say"the great lamp burns again."
 say"far out, an oar is knocking."
 if whole then
  say"tuft puts down her lantern."
  flying=true
  say("the dark is full of stars.",300,function(t)
   owl_x,owl_y=34+t*t*110,37+sin(t*.7)*24
  end)
  say("",90)
  say("\"is that you, little one?\"",480,function(t)
   owl_x,owl_y,boat_x=144-t*80,70,140-t*70
  end)
  say("",60,function(t)
   owl_x,owl_y=64+t*4,70+t*20
  end)
  flying=nil
  say"\"look at you. you flew.\""
  caption="the end ❎"
 else
  say"it comes no nearer. tuft waits."
  caption=found().." of the keeper's 8 notes ❎"
 end
 wait_for_button()
end
